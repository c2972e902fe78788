import java.util.Scanner;

public class Palindrome {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String go = "y";
        while (go.equals("y")) {
            System.out.println("Type a word or sentence:");
            String text = in.nextLine();
            String clean = text.replaceAll("[^A-Za-z0-9]", "");
            String back = new StringBuilder(clean).reverse().toString();
            if (clean.equalsIgnoreCase(back))
                System.out.println("Yes, \"" + text + "\" is a palindrome.");
            else
                System.out.println("No, \"" + text + "\" is not a palindrome.");
            System.out.println("Try another one? y/n");
            go = in.nextLine();
        }
    }
}
