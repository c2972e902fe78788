import java.util.*;
public class Passwords {
  public static void main(String[] args) {
    System.out.print("Password to check: ");
    String word = new Scanner(System.in).next();
    boolean hasUpper = false, hasLower = false, hasNum = false, hasSpecial = false;
    for (char c : word.toCharArray()) {
      if (c >= 'A' && c <= 'Z') hasUpper = true;
      else if (c >= 'a' && c <= 'z') hasLower = true;
      else if (c >= '0' && c <= '9') hasNum = true;
      else hasSpecial = true;
    }
    if (word.length() >= 8 && hasUpper && hasLower && hasNum && hasSpecial) {
      System.out.println("That password is valid");
    } else {
      System.out.println("That password is invalid because:");
      if (word.length() < 8) System.out.println("\tit is too short");
      if (hasUpper == false) System.out.println("\tit has no uppercase");
      if (hasLower == false) System.out.println("\tit has no lowercase");
      if (hasNum == false) System.out.println("\tit has no number");
      if (hasSpecial == false) System.out.println("\tit has no special character");
    }
  }
}
