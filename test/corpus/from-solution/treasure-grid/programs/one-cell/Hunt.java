import java.util.*;
public class Hunt {
    static Scanner s = new Scanner(System.in);
    static int ask(String w) {
        int v;
        do { System.out.print(w + " (1-5): "); v = s.nextInt(); } while (v < 1 || v > 5);
        return v - 1;
    }
    public static void main(String[] args) {
        int cell = new Random().nextInt(25);
        for (int d = 1; ; d++) {
            System.out.println("-- Dig #" + d + " --");
            int dr = cell / 5 - ask("Row"), dc = cell % 5 - ask("Column");
            if (dr == 0 && dc == 0) { System.out.println("You found it after " + d + " dig(s)"); break; }
            System.out.println("The treasure is to the " + (dr < 0 ? "north" : dr > 0 ? "south" : dc < 0 ? "west" : "east"));
        }
    }
}
