import CCurl
import CoreServicesInterface
import Foundation

/// Follows a call as it goes.
protocol TransferObserver: AnyObject {
  func sent(command: UnsafeRawBufferPointer)
  func received(line: UnsafeRawBufferPointer)
  /// Asked about once a second.
  func shouldAbort(hasUploaded: Bool) -> Bool
}

/// One libcurl call at a time, on a connection that no other transfer shares. Only one thread has it at a time.
final class Transfer: @unchecked Sendable {

  private static let headersLimit: Int = 64 << 10
  private static let start: CURLcode = shop_curl_start()

  var bodyLimit: Int = 4 << 20
  private(set) var headerLines: [String] = []
  private(set) var body: [UInt8] = []
  /// How the last call ended.
  private(set) var result: CURLcode = CURLE_OK
  private let handle: UnsafeMutableRawPointer
  private var lists: [UnsafeMutablePointer<curl_slist>?] = []
  private var outgoing: [UInt8] = []
  private var unsent: ArraySlice<UInt8> = []
  private var headerBytes: Int = 0
  private var bodyBytes: Int = 0
  private var refusedAddress: Bool = false
  private var observer: (any TransferObserver)?

  init() throws {
    guard Self.start == CURLE_OK, let handle = curl_easy_init() else {
      throw DeliveryError(description: "libcurl could not start.")
    }
    self.handle = handle
    try setCallbacks()
  }

  deinit {
    // Closing says goodbye to a mail server, and its answer must not call back into this object.
    for context in [CURLOPT_HEADERDATA, CURLOPT_WRITEDATA, CURLOPT_DEBUGDATA, CURLOPT_XFERINFODATA] {
      shop_curl_set_pointer(handle, context, nil)
    }
    curl_easy_cleanup(handle)
    for list in lists { curl_slist_free_all(list) }
  }

  /// Forgets the last call, and keeps its connection.
  func reset() throws {
    curl_easy_reset(handle)
    for list in lists { curl_slist_free_all(list) }
    (headerLines, body, lists, outgoing, unsent) = ([], [], [], [], [])
    (result, headerBytes, bodyBytes, refusedAddress, observer) = (CURLE_OK, 0, 0, false, nil)
    try setCallbacks()
  }

  private func setCallbacks() throws {
    try set(CURLOPT_NOSIGNAL, 1)
    try stream(CURLOPT_WRITEFUNCTION, context: CURLOPT_WRITEDATA) { bytes, _, count, context in
      Transfer.from(context)?.receive(UnsafeRawBufferPointer(start: bytes, count: count), isHeader: false) ?? 0
    }
    try stream(CURLOPT_HEADERFUNCTION, context: CURLOPT_HEADERDATA) { bytes, _, count, context in
      Transfer.from(context)?.receive(UnsafeRawBufferPointer(start: bytes, count: count), isHeader: true) ?? 0
    }
    try stream(CURLOPT_READFUNCTION, context: CURLOPT_READDATA) { bytes, _, count, context in
      Transfer.from(context)?.fill(UnsafeMutableRawBufferPointer(start: bytes, count: count)) ?? 0
    }
    // A kept connection may turn out to be dead once the body has been read. It is then sent again on a new one.
    try pointAtSelf(CURLOPT_SEEKDATA)
    try check(
      shop_curl_set_seeker(handle) { context, offset, origin in
        guard let transfer = Transfer.from(context), origin == SEEK_SET, offset >= 0 else { return CURL_SEEKFUNC_FAIL }
        transfer.unsent = transfer.outgoing.dropFirst(Int(offset))
        return CURL_SEEKFUNC_OK
      })
  }

  /// The last HTTP status; 0 if there was none.
  var responseCode: Int { shop_curl_response_code(handle) }

  func set(_ option: CURLoption, _ number: Int) throws { try check(shop_curl_set_number(handle, option, number)) }
  func set(_ option: CURLoption, _ text: String) throws { try check(shop_curl_set_text(handle, option, text)) }

  func set(_ option: CURLoption, _ lines: [String]) throws {
    let list = lines.reduce(nil) { curl_slist_append($0, $1) }
    lists.append(list)
    try check(shop_curl_set_pointer(handle, option, list))
  }

  func upload(_ bytes: [UInt8]) throws {
    (outgoing, unsent) = (bytes, bytes[...])
    try set(CURLOPT_UPLOAD, 1)
    try set(CURLOPT_INFILESIZE, bytes.count)
  }

  func ignoreProxies() throws { try set(CURLOPT_PROXY, "") }

  /// Judges each address as its socket is opened, after any name has been resolved.
  func refusePrivateAddresses() throws {
    // A proxy would resolve the name itself, and only the proxy's own address would be seen here.
    try ignoreProxies()
    try pointAtSelf(CURLOPT_OPENSOCKETDATA)
    try check(
      shop_curl_set_socket_opener(handle) { context, _, target in
        guard let transfer = Transfer.from(context), let target else { return CURL_SOCKET_BAD }
        return transfer.openSocket(to: target)
      })
  }

  func report(to observer: any TransferObserver) throws {
    self.observer = observer
    try pointAtSelf(CURLOPT_DEBUGDATA)
    try check(
      shop_curl_set_listener(handle) { _, kind, bytes, count, context in
        let (observer, line) = (Transfer.from(context)?.observer, UnsafeRawBufferPointer(start: bytes, count: count))
        if kind == CURLINFO_HEADER_OUT { observer?.sent(command: line) }
        if kind == CURLINFO_HEADER_IN { observer?.received(line: line) }
        return 0
      })
    // With a listener, nothing is printed.
    try set(CURLOPT_VERBOSE, 1)
    try pointAtSelf(CURLOPT_XFERINFODATA)
    try check(
      shop_curl_set_watcher(handle) { context, _, _, _, _ in
        guard let transfer = Transfer.from(context) else { return 1 }
        return transfer.observer?.shouldAbort(hasUploaded: transfer.unsent.isEmpty) == true ? 1 : 0
      })
    try set(CURLOPT_NOPROGRESS, 0)
  }

  /// Lets the goodbye be said as the connection closes, with no wait for an answer to it.
  func stopListening() {
    let descriptor = shop_curl_socket(handle)
    if descriptor != CURL_SOCKET_BAD { shutdown(descriptor, Int32(SHUT_RD)) }
  }

  /// Blocks until the call has ended. Errors use libcurl's fixed phrases, which never quote the URL.
  func perform(timeoutSeconds: Int) throws {
    let seconds = min(max(timeoutSeconds, 1), 3600)
    try set(CURLOPT_TIMEOUT, seconds)
    result = curl_easy_perform(handle)
    switch result {
    case CURLE_COULDNT_CONNECT where refusedAddress:
      throw DeliveryError(description: "The host has a private address, which is not allowed.")
    case CURLE_OPERATION_TIMEDOUT: throw DeliveryError(description: "There was no answer within \(seconds) s.")
    case _ where bodyBytes > bodyLimit:
      throw DeliveryError(description: "The answer is larger than \(bodyLimit) bytes.")
    case _ where headerBytes > Self.headersLimit:
      throw DeliveryError(description: "The answer's headers are larger than \(Self.headersLimit) bytes.")
    case let code: try check(code)
    }
  }

  private static func from(_ context: UnsafeMutableRawPointer?) -> Transfer? {
    context.map { Unmanaged<Transfer>.fromOpaque($0).takeUnretainedValue() }
  }

  private func stream(_ option: CURLoption, context: CURLoption, _ callback: curl_write_callback) throws {
    try check(shop_curl_set_stream(handle, option, callback))
    try pointAtSelf(context)
  }

  private func pointAtSelf(_ context: CURLoption) throws {
    try check(shop_curl_set_pointer(handle, context, Unmanaged.passUnretained(self).toOpaque()))
  }

  private func check(_ code: CURLcode) throws {
    guard code == CURLE_OK else { throw DeliveryError(description: "\(String(cString: curl_easy_strerror(code))).") }
  }

  private func receive(_ bytes: UnsafeRawBufferPointer, isHeader: Bool) -> Int {
    if isHeader { headerBytes += bytes.count } else { bodyBytes += bytes.count }
    guard headerBytes <= Self.headersLimit, bodyBytes <= bodyLimit else { return 0 }
    if isHeader { headerLines.append(String(decoding: bytes, as: UTF8.self)) } else { body += bytes }
    return bytes.count
  }

  private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Int {
    let chunk = unsent.prefix(buffer.count)
    buffer.copyBytes(from: chunk)
    unsent = unsent.dropFirst(chunk.count)
    return chunk.count
  }

  private func openSocket(to target: UnsafeMutablePointer<curl_sockaddr>) -> curl_socket_t {
    // An IPv6 address runs on past the declared end of the struct, so it is read in place.
    let start = MemoryLayout<curl_sockaddr>.offset(of: \.addr).map { UnsafeRawPointer(target) + $0 }
    let bytes = UnsafeRawBufferPointer(start: start, count: start == nil ? 0 : Int(target.pointee.addrlen))
    guard IPAddress(family: target.pointee.family, socketAddress: bytes)?.isPublic == true else {
      refusedAddress = true
      return CURL_SOCKET_BAD
    }
    return socket(target.pointee.family, target.pointee.socktype, target.pointee.protocol)
  }
}
