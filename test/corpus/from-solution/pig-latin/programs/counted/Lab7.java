import java.util.*;

public class Lab7 {
    static boolean vowel(char c) {
        return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u';
    }

    static String convert(String w) {
        if (vowel(w.charAt(0))) return w + "way";
        for (int i = 1; i < w.length(); i++)
            if (vowel(w.charAt(i))) return w.substring(i) + w.substring(0, i) + "ay";
        return w + "ay";
    }

    public static void main(String[] args) {
        System.out.print("Phrase? ");
        Scanner words = new Scanner(new Scanner(System.in).nextLine().toLowerCase());
        int n = 0;
        System.out.print("Your phrase becomes: ");
        while (words.hasNext()) {
            System.out.print(convert(words.next()) + " ");
            n++;
        }
        System.out.println("\n(" + n + " word(s) translated)");
    }
}
