import java.util.Scanner;
public class Division {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int a = 0, b = 0, bad = 0;
    boolean ok = false;
    while (!ok) {
      try { System.out.print("Top number: "); a = Integer.parseInt(in.nextLine()); ok = true; }
      catch (NumberFormatException e) { System.out.println("Please type a whole number"); bad++; }
    }
    ok = false;
    while (!ok) {
      try { System.out.print("Bottom number: "); b = Integer.parseInt(in.nextLine()); int test = a / b; ok = true; }
      catch (ArithmeticException e) { System.out.println("Can not divide by zero"); bad++; }
    }
    System.out.printf("Answer: %.2f\n", a / (double) b);
    System.out.println("Bad entries: " + bad);
  }
}
