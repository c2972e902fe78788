import java.util.Scanner;

public class CharacterCounts {
    public static void main(String[] args) {
        System.out.print("Enter a line of text: ");
        String line = new Scanner(System.in).nextLine().toLowerCase();
        int vowels = 0, consonants = 0, digits = 0, spaces = 0;
        for (char c : line.toCharArray()) {
            if ("aeiou".indexOf(c) >= 0) vowels++;
            else if (Character.isLetter(c)) consonants++;
            else if (Character.isDigit(c)) digits++;
            else if (c == ' ') spaces++;
        }
        System.out.println("Vowels: " + vowels);
        System.out.println("Consonants: " + consonants);
        System.out.println("Digits: " + digits);
        System.out.println("Spaces: " + spaces);
    }
}
