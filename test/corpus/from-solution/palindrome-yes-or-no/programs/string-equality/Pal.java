import java.util.Scanner;
public class Pal {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    String reply;
    do {
      System.out.print("Your phrase: ");
      String p = sc.nextLine().toLowerCase().replaceAll("[^a-z0-9]", "");
      String r = "";
      for (int i = p.length() - 1; i >= 0; i--) r = r + p.charAt(i);
      if (p.equals(r)) System.out.println("Yes it is a palindrome");
      else System.out.println("No it isn't a palindrome");
      System.out.print("Another (y/n): ");
      reply = sc.nextLine();
    } while (reply == "y");
    System.out.println("Bye!");
  }
}
