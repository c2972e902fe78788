import java.util.Scanner;
public class Telegraph {
  public static void main(String[] args) {
    String[] letters = {".-","-...","-.-.","-..",".","..-.","--.","....","..",".---","-.-",".-..","--","-.","---",".--.","--.-",".-.","...","-","..-","...-",".--","-..-","-.--","--.."};
    String[] nums = {".----","..---","...--","....-",".....","-....","--...","---..","----.","-----"};
    Scanner sc = new Scanner(System.in);
    System.out.print("Your message: ");
    String m = sc.nextLine().toUpperCase();
    StringBuilder sb = new StringBuilder();
    int count = 0;
    for (char c : m.toCharArray()) {
      if (Character.isLetter(c)) { sb.append(letters[c - 'A']); count += letters[c - 'A'].length(); }
      else if (Character.isDigit(c)) { sb.append(nums[c - '0']); count += 5; }
      else if (c == ' ') sb.append("/");
      else sb.append("?");
      sb.append(" ");
    }
    System.out.println("Here is the code: " + sb);
    System.out.println("It takes " + count + " signals");
  }
}
