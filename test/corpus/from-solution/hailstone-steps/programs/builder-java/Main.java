import java.util.*;
public class Main
{
  public static void main(String[] args)
  {
    Scanner in = new Scanner(System.in);
    int runs = 0;
    boolean more = true;
    System.out.println("Every number ends up at one (we think). Lets test it!");
    while (more)
    {
      System.out.print("Pick a whole number: ");
      long n = Long.parseLong(in.nextLine().trim());
      if (n > 0)
      {
        String path = "" + n;
        long top = n;
        int moves = 0;
        for (; n > 1; moves++)
        {
          n = (n % 2 == 0) ? n / 2 : n * 3 + 1;
          path += "  " + n;
          if (top < n) top = n;
        }
        runs++;
        System.out.println("Calculating...\nHere is the path: " + path);
        System.out.println("Number of moves: " + moves + "\nHighest point: " + top);
        System.out.print("Try another? ");
        more = in.nextLine().startsWith("y");
      }
      else System.out.println("Nice try. Positive numbers only.");
    }
    System.out.println("You tested " + runs + " number(s). See ya!");
  }
}
