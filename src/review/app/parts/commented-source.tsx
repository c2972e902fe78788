import { useState } from "preact/hooks";
import type { StudentView } from "../../views/types.js";
import { useCourse, workOf } from "../course.js";
import { Comment, NewComment } from "./comments.js";
import { Listing } from "./listing.js";
import { Empty } from "./states.js";

/** A student's files, with the comments on them. A line's number adds one. */
export function CommentedSource({ student: { submission, sources, placements } }: { student: StudentView }) {
  const { comments } = useCourse().view;
  const [open, setOpen] = useState<{ file: string; line: number }>();
  if (sources.length === 0) return <NoSource files={submission.files} />;
  return (
    <>
      {sources.map((file) => (
        <Listing
          key={file.path}
          student={submission.id}
          file={file}
          onLine={(line) => setOpen({ file: file.path, line })}
          under={(line) => (
            <>
              {placements
                .filter((placement) => placement.file === file.path && placement.line === line)
                .map(({ id, comment }) => {
                  const listed = comments.find((one) => one.comment === comment);
                  return listed && <Comment key={id} placement={id} listed={listed} />;
                })}
              {open?.file === file.path && open.line === line && (
                <NewComment place={{ student: workOf(submission), ...open }} close={() => setOpen(undefined)} />
              )}
            </>
          )}
        />
      ))}
    </>
  );
}

export function NoSource({ files = [] }: { files: string[] | undefined }) {
  return (
    <Empty title="No source to show">
      <p>
        {files.length === 0
          ? "The results folder holds no files of this student's."
          : `Java, Python, C and C++ files of up to 1 MB are shown here. This student handed in: ${files.slice(0, 20).join(", ")}.`}
      </p>
    </Empty>
  );
}
