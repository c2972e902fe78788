import java.util.*;
public class GCDFinder
{
  public static void main(String[] args)
  {
    Scanner keyboard = new Scanner(System.in);
    System.out.println("Please enter the first integer");
    int first = keyboard.nextInt();
    while (first <= 0)
    {
      System.out.println("That is not positive, re-enter it");
      first = keyboard.nextInt();
    }
    System.out.println("Please enter the second integer");
    int second = keyboard.nextInt();
    while (second <= 0)
    {
      System.out.println("That is not positive, re-enter it");
      second = keyboard.nextInt();
    }
    int big = Math.max(first, second), small = Math.min(first, second);
    int times = 1;
    while (big % small != 0)
    {
      int rem = big % small;
      System.out.println(big + " / " + small + " = " + big / small + " R " + rem);
      big = small;
      small = rem;
      times++;
    }
    System.out.println(big + " / " + small + " = " + big / small + " R 0");
    System.out.println();
    System.out.println("GCD(" + first + ", " + second + ") = " + small);
    if (small == 1)
      System.out.println("They are relatively prime (coprime).");
    System.out.println("Total divisions: " + times);
  }
}
