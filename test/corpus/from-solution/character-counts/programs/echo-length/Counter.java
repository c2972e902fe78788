import java.util.Scanner;

public class Counter {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Please enter a sentence.");
        String s = kb.nextLine();
        int vow = 0, con = 0, dig = 0, sp = 0, other = 0;
        for (int i = 0; i < s.length(); i++) {
            char c = s.charAt(i);
            if ("AEIOUaeiou".contains("" + c)) vow++;
            else if (Character.isLetter(c)) con++;
            else if (Character.isDigit(c)) dig++;
            else if (Character.isWhitespace(c)) sp++;
            else other++;
        }
        System.out.println("You entered: " + s);
        System.out.println("It is " + s.length() + " characters long.");
        System.out.println("The number of vowels is " + vow);
        System.out.println("The number of consonants is " + con);
        System.out.println("The number of digits is " + dig);
        System.out.println("The number of spaces is " + sp);
        System.out.println("The number of other characters is " + other);
    }
}
