package playgrade.host;

import java.awt.Component;
import java.awt.Container;
import java.util.Locale;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.text.JTextComponent;

/** Stands in for JOptionPane's dialogs: a message is printed, and a question is asked at the console. See Redirects. */
public final class Dialogs {
  public static void showMessageDialog(Component parent, Object message) {
    System.out.println(text(message));
  }

  public static void showMessageDialog(Component parent, Object message, String title, int kind) {
    showMessageDialog(parent, message);
  }

  public static void showMessageDialog(Component parent, Object message, String title, int kind, Icon icon) {
    showMessageDialog(parent, message);
  }

  public static String showInputDialog(Object message) {
    String question = text(message).replaceAll("\\s+$", "");
    System.out.print(question + " ");
    return new Terminal().readLine();
  }

  public static String showInputDialog(Object message, Object initial) {
    String answer = showInputDialog(message);
    return answer.isEmpty() && initial != null ? initial.toString() : answer;
  }

  public static String showInputDialog(Component parent, Object message) {
    return showInputDialog(message);
  }

  public static String showInputDialog(Component parent, Object message, Object initial) {
    return showInputDialog(message, initial);
  }

  public static String showInputDialog(Component parent, Object message, String title, int kind) {
    return showInputDialog(message);
  }

  public static Object showInputDialog(
      Component parent, Object message, String title, int kind, Icon icon, Object[] choices, Object initial) {
    if (choices == null) return showInputDialog(message, initial);
    int chosen = choose(message, choices);
    return chosen < 0 ? null : choices[chosen];
  }

  public static int showConfirmDialog(Component parent, Object message) {
    return isYes(showInputDialog(message)) ? JOptionPane.YES_OPTION : JOptionPane.NO_OPTION;
  }

  public static int showConfirmDialog(Component parent, Object message, String title, int buttons) {
    if (buttons == JOptionPane.DEFAULT_OPTION) {
      showMessageDialog(parent, message);
      return JOptionPane.OK_OPTION;
    }
    int answer = showConfirmDialog(parent, message);
    return buttons == JOptionPane.OK_CANCEL_OPTION && answer == JOptionPane.NO_OPTION ? JOptionPane.CANCEL_OPTION : answer;
  }

  public static int showConfirmDialog(Component parent, Object message, String title, int buttons, int kind) {
    return showConfirmDialog(parent, message, title, buttons);
  }

  public static int showConfirmDialog(Component parent, Object message, String title, int buttons, int kind, Icon icon) {
    return showConfirmDialog(parent, message, title, buttons);
  }

  public static int showOptionDialog(
      Component parent, Object message, String title, int buttons, int kind, Icon icon, Object[] choices, Object initial) {
    return choices == null ? showConfirmDialog(parent, message, title, buttons) : choose(message, choices);
  }

  /** A choice is typed by its label, as a yes or a no, by how its label starts, or by its number from 1. */
  private static int choose(Object message, Object[] choices) {
    String answer = plain(showInputDialog(message));
    for (int at = 0; at < choices.length; at++) if (plain(choices[at]).equals(answer)) return at;
    for (int at = 0; at < choices.length && answer.matches("[01yn]|yes|no"); at++) {
      if (plain(choices[at]).matches(isYes(answer) ? "yes\\b.*" : "no\\b.*")) return at;
    }
    for (int at = 0; at < choices.length; at++) if (!answer.isEmpty() && plain(choices[at]).startsWith(answer)) return at;
    int number = answer.matches("\\d{1,3}") ? Integer.parseInt(answer) : 0;
    return number >= 1 && number <= choices.length ? number - 1 : JOptionPane.CLOSED_OPTION;
  }

  private static boolean isYes(String answer) {
    return plain(answer).matches("1|y|yes|ok|true");
  }

  private static String plain(Object label) {
    return String.valueOf(label).trim().toLowerCase(Locale.ROOT);
  }

  private static String text(Object message) {
    if (message instanceof JLabel) return text(((JLabel) message).getText());
    if (message instanceof JTextComponent) return text(((JTextComponent) message).getText());
    if (message instanceof Container) return text(((Container) message).getComponents());
    if (message instanceof Object[]) {
      StringBuilder lines = new StringBuilder();
      for (Object part : (Object[]) message) lines.append(text(part)).append('\n');
      return lines.toString().trim();
    }
    String text = message == null ? "" : message.toString();
    return plain(text).startsWith("<html>") ? text.replaceAll("(?i)<br */?>|</p>", "\n").replaceAll("<[^<>]*>", "") : text;
  }
}
