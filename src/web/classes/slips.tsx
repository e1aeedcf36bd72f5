import type { JSX } from 'preact';
import type { Class, Slip, Student } from '../../protocol/class.ts';
import { ErrorNote } from '../error-note.tsx';
import { LocalLinkNote } from '../local-link-note.tsx';
import { QrCode } from '../qr-code.tsx';
import { counted } from '../wording.ts';
import { ClassHeading } from './heading.tsx';
import { IntentForm } from './intent-form.tsx';
import { MissingSlips } from './missing-slips.tsx';
import { slipLink } from './slip-login.tsx';

export const SLIPS_A_PAGE = 200;

interface LoginSlipProps {
  slip: Slip;
  className: string;
  origin: string;
}

export function LoginSlip({ slip, className, origin }: LoginSlipProps): JSX.Element {
  const { realName, username, password, token } = slip;
  return (
    <li class="slip">
      <p class="slip-heading">
        <strong>
          <bdi>{realName ?? username}</bdi>
        </strong>
        <bdi>{className}</bdi>
      </p>
      <QrCode text={slipLink(origin, slip)} label={`QR code that logs in ${username}`} />
      <dl>
        <dt>Scan, or go to</dt>
        <dd>{origin}</dd>
        <dt>Username</dt>
        <dd>{username}</dd>
        <dt>Password</dt>
        <dd>{password}</dd>
      </dl>
      <dl class="slip-token">
        <dt>Token, for your programs</dt>
        <dd>{token}</dd>
      </dl>
    </li>
  );
}

interface SlipSheetProps {
  of: Pick<Class, 'id' | 'name' | 'archived'>;
  students: Student[];
  origin: string;
  /** This page's `LoginSlip`s, drawn already. */
  html: string;
  total: number;
  page: number;
  /** The one student whose slip is wanted. */
  only?: string;
  error?: string;
}

export function SlipSheet(props: SlipSheetProps): JSX.Element {
  const { of, students, html, total, only, error } = props;
  const action = `/classes/${of.id}/slips`;
  const managed = students.filter((student) => student.managed).length;
  return (
    <div class="class-page slip-page">
      <div class="stack slip-controls">
        <ClassHeading of={of} title="Login slips" />
        <ErrorNote error={error} />
        <MissingSlips of={of} students={students} />
        {total > 0 ? <Printing {...props} /> : <NoSlips of={of} managed={managed} />}
        {managed > 0 && !only && !of.archived && (
          <details>
            <summary>Replace every slip</summary>
            <IntentForm intent="all" action={action} class="stack">
              <p>
                {`This logs out ${counted(managed, 'student')} and their programs, and ends their passwords and their running games that hold secrets. In a tournament, an assignment or a rated game, that is a loss.`}
              </p>
              <button class="danger">{`Replace ${counted(managed, 'slip')}`}</button>
            </IntentForm>
          </details>
        )}
      </div>
      <ul class="slips" dangerouslySetInnerHTML={{ __html: html }} />
    </div>
  );
}

function Printing({ of, origin, total, page, only }: SlipSheetProps): JSX.Element {
  const action = `/classes/${of.id}/slips`;
  const firsts = Array.from(
    { length: Math.ceil(total / SLIPS_A_PAGE) },
    (_, n) => n * SLIPS_A_PAGE,
  );
  return (
    <>
      <p>
        {only
          ? 'This replaces the old slip, whose password, token and logins have ended. '
          : `Print ${counted(total, 'slip')}, and cut along the lines. `}
        Only this browser can show them again, for a week or until you log out. Keep them off the
        projector.
      </p>
      <LocalLinkNote link={`${origin}/`}>
        Do not print yet: these slips work only on this computer.
      </LocalLinkNote>
      <div class="row">
        <button id="print" type="button" class="primary scripted">
          Print
        </button>
        {!only && (
          <IntentForm intent="forget" action={action}>
            <button>All printed: stop showing them</button>
          </IntentForm>
        )}
        <a class="button" href={`/classes/${of.id}${only ? '#students' : ''}`}>
          Back to the class
        </a>
      </div>
      {firsts.length > 1 && (
        <nav class="row" aria-label="Slips">
          {firsts.map((first, index) => (
            <a
              class={index + 1 === page ? 'button primary' : 'button'}
              aria-current={index + 1 === page ? 'page' : undefined}
              href={`${action}?page=${index + 1}`}
            >
              {`${first + 1} to ${Math.min(total, first + SLIPS_A_PAGE)}`}
            </a>
          ))}
        </nav>
      )}
    </>
  );
}

function NoSlips({ of, managed }: { of: SlipSheetProps['of']; managed: number }): JSX.Element {
  return managed > 0 ? (
    <p>
      There are no slips to print here: only the browser that made a slip can show it, for a week.
      To replace a lost one, press New slip <a href={`/classes/${of.id}#students`}>in the class</a>.
    </p>
  ) : (
    <p>
      No slips yet. <a href={`/classes/${of.id}/list`}>Add students from a list</a>, and each new
      account gets one.
    </p>
  );
}
