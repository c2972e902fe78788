import java.util.Scanner;

public class PigLatin {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("=== PIG LATIN TRANSLATOR ===");
        System.out.println("Type some English and press enter:");
        String line = in.nextLine();
        String out = "";
        for (String w : line.toLowerCase().split(" ")) {
            int p = 0;
            while (p < w.length() && "aeiou".indexOf(w.charAt(p)) < 0) p++;
            if (p == 0) out += w + "way ";
            else out += w.substring(p) + w.substring(0, p) + "ay ";
        }
        System.out.println();
        System.out.println("English   : " + line);
        System.out.println("Pig Latin : " + out.trim());
    }
}
