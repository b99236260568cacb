//! A download is a click on a link to the bytes.

use std::io;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAnchorElement, Url};

/// Offers a file as a download, and returns its name.
pub fn download(stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
    let name = format!("{stem}.{extension}");
    let offer = || -> Result<(), JsValue> {
        let blob = Blob::new_with_u8_array_sequence(&js_sys::Array::of1(
            &js_sys::Uint8Array::from(bytes),
        ))?;
        let document =
            web_sys::window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
        let link: HtmlAnchorElement = document.create_element("a")?.dyn_into()?;
        link.set_href(&Url::create_object_url_with_blob(&blob)?);
        link.set_download(&name);
        link.click();
        Ok(())
    };
    offer().map_err(|_| io::Error::other("the browser refused the download"))?;
    Ok(name)
}
