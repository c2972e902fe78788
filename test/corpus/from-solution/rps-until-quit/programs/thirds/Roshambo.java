import java.util.Scanner;
public class Roshambo {
  static Scanner scan = new Scanner(System.in);
  static char ask() {
    System.out.println("Whats your pick? r = rock, p = paper, s = scissors, q = quit");
    char c = Character.toLowerCase(scan.next().charAt(0));
    while ("rpsq".indexOf(c) < 0) {
      System.out.println("Sorry " + c + " is not valid, pick again:");
      c = Character.toLowerCase(scan.next().charAt(0));
    }
    return c;
  }
  public static void main(String[] args) {
    int you = 0, me = 0, same = 0;
    char p = ask();
    while (p != 'q') {
      double d = Math.random();
      String mine;
      if (d < 1.0/3) mine = "scissors";
      else if (d < 2.0/3) mine = "rock";
      else mine = "paper";
      System.out.println("I picked " + mine + ".");
      char c = mine.charAt(0);
      if (c == p) { System.out.println("We tied."); same++; }
      else if ((c=='r'&&p=='s')||(c=='s'&&p=='p')||(c=='p'&&p=='r')) { System.out.println("Ha, you lose!"); me++; }
      else { System.out.println("Darn, you win!"); you++; }
      p = ask();
    }
    System.out.println("We tied " + same + " times.");
    System.out.println("You won " + you + " times.");
    System.out.println("You lost " + me + " times.");
  }
}
