import java.util.Scanner;

public class Words {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String again;
        do {
            System.out.print("Enter a word: ");
            String word = in.next();
            String rev = new StringBuilder(word).reverse().toString();
            int vowels = 0;
            for (char c : word.toLowerCase().toCharArray()) {
                if ("aeiou".indexOf(c) >= 0) vowels++;
            }
            System.out.println("Reversed: " + rev);
            if (word.equalsIgnoreCase(rev))
                System.out.println("Palindrome: yes");
            else
                System.out.println("Palindrome: no");
            System.out.println("Vowels: " + vowels);
            System.out.print("Check another word? (y/n): ");
            again = in.next();
        } while (again.equals("y"));
        System.out.println("Goodbye!");
    }
}
