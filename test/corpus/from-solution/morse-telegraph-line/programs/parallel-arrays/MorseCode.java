import java.util.Scanner;

public class MorseCode
{
    public static void main(String[] args)
    {
        char[] english = "abcdefghijklmnopqrstuvwxyz1234567890".toCharArray();
        String[] morse = { ".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..",
                ".---", "-.-", ".-..", "--", "-.", "---", ".--.", "--.-", ".-.",
                "...", "-", "..-", "...-", ".--", "-..-", "-.--", "--..", ".----",
                "..---", "...--", "....-", ".....", "-....", "--...", "---..", "----.", "-----" };
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Please enter a sentance to be translated.");
        String s = keyboard.nextLine().toLowerCase();
        System.out.println("Translating...");
        int total = 0;
        for (int i = 0; i < s.length(); i++)
        {
            String piece = "?";
            if (s.charAt(i) == ' ') piece = "/";
            for (int j = 0; j < english.length; j++)
                if (english[j] == s.charAt(i)) {
                    piece = morse[j];
                    total += piece.length();
                }
            System.out.print(piece + " ");
        }
        System.out.println();
        System.out.println("Your message has " + total + " dots and dashes.");
    }
}
