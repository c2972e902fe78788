import java.util.Scanner;

public class CardGame
{
  public static String cardName(int v)
  {
    String name = "" + v;
    if (v == 11) name = "Jack";
    if (v == 12) name = "Queen";
    if (v == 13) name = "King";
    if (v == 14) name = "Ace";
    int s = (int)(Math.random()*4);
    if (s == 0) return name + " of Spades";
    else if (s == 1) return name + " of Hearts";
    else if (s == 2) return name + " of Clubs";
    else return name + " of Diamonds";
  }

  public static void main(String[] args)
  {
    Scanner kb = new Scanner(System.in);
    System.out.println("~~~~~ WELCOME TO WAR ~~~~~");
    System.out.println("We each get a card and the higher one wins. Aces are high!");
    System.out.println("How many rounds would you like to play?");
    int total = kb.nextInt();
    while (total <= 0)
    {
      System.out.println("Thats not a valid amount of rounds!");
      System.out.println("How many rounds would you like to play?");
      total = kb.nextInt();
    }
    int human = 0, cpu = 0, tied = 0;
    for (int r = 1; r <= total; r++)
    {
      int h = (int)(Math.random()*13) + 2;
      int c = (int)(Math.random()*13) + 2;
      System.out.println("\n--- Round " + r + " of " + total + " ---");
      System.out.println("Dealing...");
      System.out.println("You drew the " + cardName(h) + "!");
      System.out.println("I drew the " + cardName(c) + "!");
      if (h > c) { human++; System.out.println("Nice, you take this one."); }
      if (h < c) { cpu++; System.out.println("Ha, I take this one."); }
      if (h == c) { tied++; System.out.println("Wow we tied. No points."); }
      System.out.println("Score so far  You:" + human + "  Me:" + cpu);
    }
    System.out.println();
    if (human > cpu) System.out.println("Congradulations you won the war!!");
    else if (human < cpu) System.out.println("Sorry you lost the war.");
    else System.out.println("The war ends in a draw.");
    System.out.println("You won " + human + " rounds, I won " + cpu + " and we tied " + tied + " times.");
  }
}
