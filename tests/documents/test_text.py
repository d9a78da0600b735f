import os
import stat

import pytest

from houserule.documents.text import clean, decode, read_source, write_atomically
from houserule.errors import Unreadable

WIDE = ["utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be"))]


@pytest.mark.parametrize("encoding", WIDE)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_unicode_encoding_and_line_end_reads_as_the_clean_text(tmp_path, encoding, end):
    text = "name: Zoë 竜 🎲\nhp: 7\n"
    path = tmp_path / "a file.yaml"
    path.write_bytes(text.replace("\n", end).encode(encoding))
    source = read_source(path, "shown", 1000)
    assert (source.text, source.name, source.path) == (text, "shown", str(path))


@pytest.mark.parametrize(
    "text", ["Zoë", "é", "1–4,Bras cassé", "“Yield!” — Þórð", "Größe: 1d4 × 10", "Ação…", "créée"]
)
def test_a_short_western_file_is_windows_1252(text):
    assert decode(text.encode("cp1252"), "a") == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("title: Гоблин бьёт воина мечом, и воин падает на землю без сознания.\n", "cp1251"),
        ("title: ゴブリンが戦士を攻撃して、戦士は地面に倒れました。\n", "cp932"),
        ("d4;Rana\n1;Złamana ręka\n2;Pęknięte żebro\n3;Wstrząs mózgu\n", "cp1250"),
        ("d2;Zranění\n1;Zlomená ruka\n2;Otřes mozku\n", "cp1250"),
        ("d2;Sérülés\n1;Törött kar\n2;Fejsérülés, erős\n", "cp1250"),
        ("d2;Yara\n1;Kırık kol\n2;Baş ağrısı\n", "cp1254"),
        ("d2;Τραύμα\n1;Σπασμένο χέρι\n", "cp1253"),
        ("d4;Blessure\n1;Bras cassé\n2;Côte fêlée\n3;Très grave\n", "cp1252"),
    ],
)
def test_a_short_file_is_read_in_its_languages_code_page(text, encoding):
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"PK\x03\x04\x14\0", "not a text file"),
        (b"\0" * 64, "not a text file"),
        (b"{\\rtf1\\ansi title}", "rich text"),
        ("a\nZoë Renée —".encode()[:-1], "line 2 of `a` is damaged"),
        (b"a: 1\n" * 100 + b"\0\0", "not a text file"),
        ("a\nb".encode("utf-16")[:-1], "line 2 of `a` is damaged"),
    ],
)
def test_what_is_not_sound_text_is_refused(data, words):
    with pytest.raises(Unreadable, match=words):
        decode(data, "a")


def test_clean_takes_the_mark_and_the_returns():
    assert clean("\ufeffa\r\nb\rc") == "a\nb\nc"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("missing", "there is no file `it`"),
        ("big/under", "there is no file `it`"),
        (".", "is a folder"),
        ("big", "the limit on its size is 10 bytes"),
        ("a\0b", "cannot be a file's name"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path, name, words):
    (tmp_path / "big").write_text("x" * 11)
    with pytest.raises(Unreadable, match=words):
        read_source(tmp_path / name, "it", 10)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_unless_the_user_gave_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Unreadable, match="a device or a pipe"):
        read_source(tmp_path / "pipe", "pipe", 10)
    reading, writing = os.pipe()
    os.write(writing, b"a: 1\n")
    os.close(writing)
    (tmp_path / "given").symlink_to(f"/dev/fd/{reading}")
    assert read_source(tmp_path / "given", "given", 10, pipes=True).text == "a: 1\n"
    os.close(reading)


def test_writing_keeps_a_link_and_a_mode_and_leaves_nothing_else(tmp_path, symlink):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    symlink(link, real)
    write_atomically(link, "né\n")
    assert (real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == ("né\n".encode(), 0o640)
    assert link.is_symlink()
    assert sorted(tmp_path.iterdir()) == [link, real]


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "kept"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Unreadable, match="No space left"):
        write_atomically(path, "new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
