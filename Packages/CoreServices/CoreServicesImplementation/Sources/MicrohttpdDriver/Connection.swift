import CMicrohttpd
import CoreServicesInterface
import Models

/// A libmicrohttpd connection. Only `resume` may be called off its thread, and only while it is suspended.
struct Connection: @unchecked Sendable {
  let handle: OpaquePointer

  /// As they arrived, with names in lower case.
  var headers: [(name: String, value: String)] {
    var headers: [(name: String, value: String)] = []
    withUnsafeMutablePointer(to: &headers) { headers in
      _ = MHD_get_connection_values(
        handle, shop_headers,
        { headers, _, name, value in
          guard let headers = headers?.assumingMemoryBound(to: [(name: String, value: String)].self), let name,
            let value
          else { return shop_yes }
          headers.pointee.append((String(cString: name).lowercased(), String(cString: value)))
          return shop_yes
        }, headers)
    }
    return headers
  }

  private var peer: String? {
    var text = [CChar](repeating: 0, count: 64)
    guard shop_peer_address(handle, &text, UInt32(text.count)) else { return nil }
    return String(validating: text.prefix { $0 != 0 }, as: UTF8.self)
  }

  func newClient(of responder: any HTTPResponder) -> Client {
    let head = HTTPRequestHead(method: "", target: "", peer: peer)
    return Client(descriptor: shop_descriptor(handle), address: head.peer, owner: responder.client(of: head))
  }

  func suspend() { MHD_suspend_connection(handle) }
  func resume() { MHD_resume_connection(handle) }

  /// Queues a response. `stream` feeds its body, if that is streamed.
  func send(_ response: HTTPResponse, from stream: BodyStream?) -> Bool {
    let native: OpaquePointer?
    if let stream {
      native = MHD_create_response_from_callback(
        response.streamLength.map { UInt64($0) } ?? shop_size_unknown, 16 << 10,
        { stream, _, buffer, capacity in
          guard let stream else { return shop_broken_stream }
          let buffer = UnsafeMutableRawBufferPointer(start: buffer, count: capacity)
          switch Unmanaged<BodyStream>.fromOpaque(stream).takeUnretainedValue().read(into: buffer) {
          case .copied(let count): return count
          case .ended(.whole): return shop_end_of_stream
          case .ended(.broken): return shop_broken_stream
          }
        }, Unmanaged.passRetained(stream).toOpaque(),
        { stream in if let stream { Unmanaged<BodyStream>.fromOpaque(stream).release() } })
    } else {
      let bytes: [UInt8] = if case .bytes(let bytes) = response.body { bytes } else { [] }
      native = bytes.withUnsafeBytes {
        MHD_create_response_from_buffer(
          $0.count, UnsafeMutableRawPointer(mutating: $0.baseAddress), shop_copy)
      }
    }
    guard let native else { return false }
    defer { MHD_destroy_response(native) }
    // libmicrohttpd refuses a value with a line end in it, so no header can be split.
    for (name, value) in response.headers where name != "Content-Length" {
      MHD_add_response_header(native, name, value)
    }
    for cookie in response.cookies { MHD_add_response_header(native, "Set-Cookie", cookie) }
    return MHD_queue_response(handle, UInt32(response.status), native) == shop_yes
  }
}

extension HTTPResponse {
  var streamLength: Int? { headers["Content-Length"].flatMap { UInt32($0) }.map { Int($0) } }
}
