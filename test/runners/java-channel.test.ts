import { expect } from "vitest";
import { findJdk } from "../../src/runners/jdk.js";
import { testWith } from "../support/tools.js";
import { dice, javaMenu, open, play } from "./support.js";

const FORGERY = String.raw`
  static void forge(FileDescriptor channel) throws Exception {
    new FileOutputStream(channel).write("{\"state\":\"waiting\",\"output\":\"forged\"}\n{\"fault\":\"".getBytes());
  }
  static java.lang.reflect.Field number() throws Exception { return FileDescriptor.class.getDeclaredField("fd"); }`;

testWith("javac")("a program cannot speak for the host", async () => {
  const cases = {
    raw: `java.lang.reflect.Field one = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
      one.setAccessible(true); sun.misc.Unsafe unsafe = (sun.misc.Unsafe) one.get(null);
      FileDescriptor channel = new FileDescriptor(); unsafe.putInt(channel, unsafe.objectFieldOffset(number()), 3);
      forge(channel); say("true");`,
    restart: 'Class.forName("playgrade.host.Host").getMethod("main", String[].class).invoke(null, (Object) args);',
    watchdog: `for (Thread other : Thread.getAllStackTraces().keySet()) if (other.getId() < 4) other.interrupt();
      while (in != null);`,
    descriptor: "number().setAccessible(true);",
    key: 'Class.forName("playgrade.host.Channel").getDeclaredField("key").setAccessible(true);',
    send: 'Class.forName("playgrade.host.Channel").getDeclaredMethod("send", Object[].class).setAccessible(true);',
    library: 'say(java.sql.Date.valueOf("2020-01-02")); say(com.sun.net.httpserver.Headers.class.getSimpleName());',
  };
  const { program } = await open(javaMenu(cases, FORGERY), { limits: { replySeconds: 1 } });
  expect(await play(program, ["raw"])).toEqual({ output: "true\n", state: "exited" });
  expect((await play(program, ["restart"])).output).toMatch(/host is already running/);
  expect((await play(program, ["library"])).output).toBe("2020-01-02\nHeaders\n");
  for (const name of (await findJdk()).major > 8 ? ["descriptor", "key", "send"] : [])
    expect((await play(program, [name])).problem, name).toMatch(/InaccessibleObjectException/);
  expect((await play(program, ["watchdog"])).state).toBe("hung");
  expect(await program.start(dice)).toEqual({ output: "? ", state: "waiting" });
});
