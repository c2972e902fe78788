import java.util.Scanner;

public class Craps {
  public static void main(String[] args) {
      Scanner kb = new Scanner(System.in);
    double bank = 1000;
    String go;
    System.out.printf("Starting bankroll :  $%.2f%n", bank);
    do {
      int bet;
      do {
        System.out.println("Place your bet :");
        bet = kb.nextInt();
        if (bet > bank) System.out.println("You dont have that much money .");
        if (bet <= 0) System.out.println("Bet has to be positive .");
      } while (bet > bank || bet <= 0);

      int a = (int)(Math.random()*6)+1;
      int b = (int)(Math.random()*6)+1;
      int point = a+b;
      System.out.println("Die one: " + a);
      System.out.println("Die two: " + b);
      System.out.println("Total: " + point);
      boolean win = point == 7 || point == 11;
      if (!win && point != 2 && point != 3 && point != 12) {
          int t = 0;
          while (t != 7 && t != point) {
            System.out.println("The point is " + point + " , rolling agian");
            a = (int)(Math.random()*6)+1;
            b = (int)(Math.random()*6)+1;
            t = a+b;
            System.out.println("Die one: " + a);
            System.out.println("Die two: " + b);
            System.out.println("Total: " + t);
          }
          win = t == point;
      }
      if (win) bank += bet; else bank -= bet;
      System.out.printf("%nBankroll is now  $%.2f%n", bank);
      if (win) System.out.println("You won $" + bet + " that round");
      else System.out.println("You lost $" + bet + " that round");
      if (bank == 0) {
        System.out.println("BUSTED");
        System.exit(0);
      }
      System.out.println("Keep playing ? (y/n)");
      go = kb.next();
    } while (go.equalsIgnoreCase("y"));
    System.out.printf("You cashed out with  $%.2f%n", bank);
  }
}
