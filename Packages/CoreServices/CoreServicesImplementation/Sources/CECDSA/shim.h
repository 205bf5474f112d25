#include <openssl/ec.h>
#include <openssl/x509.h>
