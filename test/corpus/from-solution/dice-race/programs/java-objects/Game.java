import java.util.*;
class Token {
    String name; char mark; int at; Random die = new Random();
    Token(String n, char m) { name = n; mark = m; }
    void go() {
        int r = 1 + die.nextInt(6);
        at = Math.min(at + r, 30);
        System.out.println("Turn: " + name);
        System.out.println("  Roll: " + r);
        int[][] slides = {{9, 4}, {17, 10}, {26, 15}};
        for (int[] s : slides)
            if (at == s[0]) { at = s[1]; System.out.println("  SLIDE!"); }
        System.out.printf("  Position: %02d%n", at);
    }
    void draw() {
        for (int i = 1; i <= 30; i++) System.out.print("[" + (i == at ? mark : ' ') + "]");
        System.out.println();
    }
}
public class Game {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("Name > ");
        Token h = new Token(s.nextLine(), 'H'), c = new Token("Computer", 'C'), w = null;
        int n = 0;
        while (w == null) {
            System.out.print("Enter to continue > ");
            s.nextLine();
            n++;
            h.go();
            if (h.at == 30) w = h;
            else { c.go(); if (c.at == 30) w = c; }
            h.draw(); c.draw();
        }
        System.out.println("GAME OVER\nRounds played: " + n + "\nThe winner is " + w.name);
    }
}
