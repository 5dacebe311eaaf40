//! The protocol over standard input and output, framed by `Content-Length`.

use std::io;
use std::process::ExitCode;

use futures::future::try_join;
use futures::{FutureExt, sink, stream};
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};

use super::Limits;
use super::configs::Configs;
use super::connection::{Ending, converse};
use super::message::Incoming;
use super::workers::Workers;

const LIMITS: Limits = Limits { bytes: 64 << 20, documents: 10_000, memory: usize::MAX };
const LONGEST_HEADER: u64 = 4096;

pub async fn serve(workers: Workers) -> anyhow::Result<ExitCode> {
    let incoming = stream::unfold(BufReader::new(tokio::io::stdin()), |mut input| async {
        Some((read_message(&mut input).await.ok()?, input))
    });
    let outgoing =
        sink::unfold(tokio::io::stdout(), |mut output, mut message: String| async move {
            message.insert_str(0, &format!("Content-Length: {}\r\n\r\n", message.len()));
            output.write_all(message.as_bytes()).await?;
            output.flush().await?;
            io::Result::Ok(output)
        });
    let talk = converse(incoming, outgoing, workers.clone(), Configs::local(), LIMITS);
    let (_, ending) = try_join(workers.loaded(), talk.map(Ok)).await?;
    Ok(match ending {
        Ending::Clean => ExitCode::SUCCESS,
        Ending::ExitWithoutShutdown => ExitCode::FAILURE,
    })
}

async fn read_message(input: &mut (impl AsyncBufRead + Unpin)) -> io::Result<Incoming> {
    let Some(length) = read_length(input).await? else {
        return Ok(Err("a message needs a Content-Length header".into()));
    };
    if length > LIMITS.bytes {
        tokio::io::copy(&mut input.take(length as u64), &mut tokio::io::sink()).await?;
        return Ok(Err(LIMITS.on_messages()));
    }
    let mut body = vec![0; length];
    input.read_exact(&mut body).await?;
    Ok(Ok(body))
}

async fn read_length(input: &mut (impl AsyncBufRead + Unpin)) -> io::Result<Option<usize>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        if input.take(LONGEST_HEADER).read_until(b'\n', &mut line).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let line = String::from_utf8_lossy(line.trim_ascii()).to_ascii_lowercase();
        if line.is_empty() {
            return Ok(length);
        }
        // The name is sought anywhere in the line: the remains of a broken message may precede it.
        if let Some((_, value)) = line.rsplit_once("content-length:") {
            length = value.trim().parse().ok();
        }
    }
}
