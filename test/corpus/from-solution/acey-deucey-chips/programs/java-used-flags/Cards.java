import java.util.Scanner;
public class Cards
{
   static boolean[] used = new boolean[52];
   public static int draw()
   {
      int n = (int)(Math.random() * 52);
      while (used[n] == true)
         n = (int)(Math.random() * 52);
      used[n] = true;
      return n;
   }
   public static String str(int n)
   {
      String[] f = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
      return "[" + f[n / 4] + "CDHS".charAt(n % 4) + "]";
   }
   public static void main(String[] args)
   {
      Scanner keyboard = new Scanner(System.in);
      int chips = 100, count = 0, bet;
      char ans;
      do
      {
         System.out.println("You have " + chips + " chips");
         int c1 = draw(), c2 = draw();
         System.out.println(str(c1) + " " + str(c2));
         do {
            System.out.print("Bet (0 to pass) >> ");
            bet = keyboard.nextInt();
            if (bet < 0 || bet > chips) System.out.println("Thats not a legal bet");
         } while (bet < 0 || bet > chips);
         if (bet > 0)
         {
            int c3 = draw();
            System.out.print("Your card is " + str(c3) + " ... ");
            if (c3/4 > c1/4 && c3/4 < c2/4 || c3/4 < c1/4 && c3/4 > c2/4) {
               chips += bet; System.out.println("WIN");
            } else {
               chips -= bet; System.out.println("LOSE");
            }
         }
         System.out.println("Chips = " + chips);
         count++;
         ans = 'n';
         if (chips > 0 && count < 6) {
            System.out.print("Continue y or n >> ");
            ans = keyboard.next().charAt(0);
         }
      } while (ans == 'y');
      System.out.println("Rounds played = " + count + ", final chips = " + chips);
   }
}
