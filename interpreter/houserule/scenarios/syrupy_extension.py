"""Lets syrupy read and write the snapshots that `houserule test` does. It needs syrupy."""

from pathlib import Path
from typing import Any

from syrupy.data import SnapshotCollections
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode
from syrupy.location import PyTestLocation

from houserule.documents.text import write_atomically
from houserule.scenarios import finding
from houserule.scenarios import snapshots as files


class TranscriptExtension(SingleFileSnapshotExtension):
    """For a test whose own file is the scenario, as the pytest plugin makes them."""

    _write_mode = WriteMode.TEXT
    file_extension = finding.SNAPSHOT.removeprefix(".")

    @classmethod
    def dirname(cls, *, test_location: PyTestLocation) -> str:
        return str(Path(test_location.filepath).parent)

    @classmethod
    def get_location(cls, *, test_location: PyTestLocation, index: Any) -> str:
        return str(finding.snapshot_of(Path(test_location.filepath)))

    @classmethod
    def write_snapshot(cls, *, snapshot_location: str, snapshots: Any, **_: Any) -> None:
        for transcript, *_rest in snapshots:
            write_atomically(Path(snapshot_location), transcript)

    def read_snapshot_data_from_location(self, *, snapshot_location: str, **_: Any) -> str | None:
        return files.read(Path(snapshot_location))

    def matches(self, *, serialized_data: Any, snapshot_data: Any) -> bool:
        return not files.difference(snapshot_data, serialized_data)

    def discover_snapshots(self, **_: Any) -> SnapshotCollections:
        # Syrupy takes every other file in a snapshot's folder for rubbish, and on updating would
        # delete the scenarios. The plugin looks for orphans itself.
        return SnapshotCollections()
