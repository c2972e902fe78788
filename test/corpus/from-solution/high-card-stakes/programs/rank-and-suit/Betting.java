import java.util.Scanner;
public class Betting {
  static int rnd(int n) { return (int) (Math.random() * n); }
  public static void main(String[] args) {
    String[] r = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(" ");
    String[] s = "Clubs Spades Hearts Diamonds".split(" ");
    Scanner in = new Scanner(System.in);
    int chips = 50, games = 0, won = 0;
    boolean playing = true;
    while (playing) {
      System.out.println("Chips = " + chips);
      System.out.println("Enter bet, or 0 to quit");
      int bet = in.nextInt();
      if (bet == 0) playing = false;
      else if (bet < 0) System.out.println("No negative bets allowed");
      else if (bet > chips) System.out.println("You dont have enough chips");
      else {
        int r1 = rnd(13), s1 = rnd(4), r2 = rnd(13), s2 = rnd(4);
        while (r1 == r2 && s1 == s2) { r2 = rnd(13); s2 = rnd(4); }
        games++;
        System.out.println("You get the " + r[r1] + " of " + s[s1] + " and the dealer gets the " + r[r2] + " of " + s[s2]);
        if (r1 > r2) { chips = chips + bet; won++; System.out.println("You won :)"); }
        else if (r2 > r1) { chips = chips - bet; System.out.println("You lost :("); }
        else System.out.println("Draw");
        if (chips == 0) { System.out.println("Out of chips!"); playing = false; }
      }
    }
    System.out.println("You played " + games + " hands and won " + won + " of them");
    System.out.println("You finished with " + chips + " chips");
  }
}
