import java.util.*;

public class CharLab
{
  public static void main(String[] args)
  {
    Scanner input = new Scanner(System.in);
    System.out.print("Enter a character: ");
    String s = input.nextLine();
    int code = s.charAt(0);
    int code2 = code + 32;
    if (code >= 'a')
      code2 = code - 32;
    System.out.println("Switched case : " + (char) code2);
    System.out.println("Old code      : " + code);
    System.out.println("New code      : " + code2);
  }
}
