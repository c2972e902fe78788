import java.util.Scanner;

public class Main {
  static Scanner sc = new Scanner(System.in);
  static double balance = 5.00;
  static double fares = 0.0;
  static int trips = 0;
  static int punch = 0;

  public static void main(String[] args) {
    menu();
  }

  public static void menu() {
    System.out.print("\n--TRANSIT--\n1 - Top up\n2 - Travel\n3 - My card\n4 - Leave\nOption: ");
    String s = sc.nextLine().trim();
    if (s.equals("1")) {
      topUp();
    } else if (s.equals("2")) {
      travel();
    } else if (s.equals("3")) {
      System.out.println("Trips so far......" + trips);
      System.out.println("Current balance..." + String.format("$%.2f", balance));
      System.out.println("Total fares......." + String.format("$%.2f", fares));
    } else if (s.equals("4")) {
      System.out.println("You leave with " + String.format("$%.2f", balance));
      System.exit(0);
    } else {
      System.out.println("Invalid!");
    }
    menu();
  }

  public static void topUp() {
    System.out.print("Top up amount: ");
    int x = Integer.parseInt(sc.nextLine().trim());
    if (x <= 0 || x + balance > 50) {
      System.out.println("Top up declined!");
      return;
    }
    balance += x;
    System.out.println("Top up accepted, balance " + String.format("$%.2f", balance));
  }

  public static void travel() {
    System.out.print("Zones: ");
    int x = Integer.parseInt(sc.nextLine().trim());
    double f;
    if (x == 1) f = 2.25;
    else if (x == 2) f = 3.50;
    else if (x == 3) f = 4.75;
    else { System.out.println("Invalid!"); return; }
    System.out.println("punch=" + punch); //testing
    if (punch == 3) {
      punch = 0;
      trips++;
      System.out.println("Free trip! balance " + String.format("$%.2f", balance));
    } else if (balance - f < 0) {
      System.out.println("Card declined! Please top up");
    } else {
      punch++;
      trips++;
      balance -= f;
      fares += f;
      System.out.println("Paid " + String.format("$%.2f", f) + ", balance " + String.format("$%.2f", balance));
    }
  }
}
