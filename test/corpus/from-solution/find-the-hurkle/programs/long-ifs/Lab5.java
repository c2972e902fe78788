import java.util.Scanner;
public class Lab5 {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    int a = (int)(Math.random()*4+1), b = (int)(Math.random()*4+1), n = 0;
    boolean found = false;
    do {
      n++;
      System.out.println("Guess #" + n + "\nWhat row?"); int r = s.nextInt();
      System.out.println("What collumn?"); int c = s.nextInt();
      String m = "Nothing at " + r + "," + c + ". Try going ";
      if (r>a && c>b) System.out.println(m + "north west");
      else if (r>a && c<b) System.out.println(m + "north east");
      else if (r<a && c>b) System.out.println(m + "south west");
      else if (r<a && c<b) System.out.println(m + "south east");
      else if (r>a) System.out.println(m + "north");
      else if (r<a) System.out.println(m + "south");
      else if (c>b) System.out.println(m + "west");
      else if (c<b) System.out.println(m + "east");
      else found = true;
    } while (!found && n < 5);
    if (found) System.out.println("Caught the hurkle on guess " + n + "!");
    else System.out.println("No more guesses, the hurkle was in row " + a + " and column " + b);
    System.out.println("Game over");
  }
}
