import java.util.Scanner;

public class WordCheck {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int count = 0;
        String more = "y";
        while (more.equalsIgnoreCase("y")) {
            System.out.println("Please enter a word:");
            String word = keyboard.nextLine().toLowerCase();
            String reverse = "";
            for (int i = 0; i < word.length(); i++) {
                char c = word.charAt(i);
                reverse = c + reverse;
                if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u') {
                    count++;
                }
            }
            System.out.println("Your word reversed is " + reverse);
            if (word.equals(reverse)) {
                System.out.println("It is a palindrome.");
            } else {
                System.out.println("It is not a palindrome.");
            }
            System.out.println("It contains " + count + " vowels.");
            System.out.println("Another word? (y/n)");
            more = keyboard.nextLine();
        }
    }
}
