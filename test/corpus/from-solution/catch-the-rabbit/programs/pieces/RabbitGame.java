import java.util.*;
class Piece {
    int x, y;
    Piece(int x, int y) { this.x = x; this.y = y; }
    boolean at(int a, int b) { return x == a && y == b; }
    boolean move(String d) {
        switch (d) {
            case "up": if (y == 0) return false; y--; break;
            case "down": if (y == 2) return false; y++; break;
            case "left": if (x == 0) return false; x--; break;
            case "right": if (x == 3) return false; x++; break;
        }
        return true;
    }
}
public class RabbitGame {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random rand = new Random();
        String[] ways = {"up", "down", "left", "right"};
        List<String> keys = Arrays.asList("w", "s", "a", "d");
        Piece f = new Piece(0, 0), r = new Piece(3, 2);
        int n = 0;
        while (n < 8 && !f.at(r.x, r.y)) {
            System.out.println();
            for (int y = 0; y < 3; y++) {
                for (int x = 0; x < 4; x++) System.out.print(f.at(x, y) ? "F  " : r.at(x, y) ? "R  " : ".  ");
                System.out.println();
            }
            System.out.print("Move " + (n + 1) + " of 8: ");
            int k = keys.indexOf(kb.nextLine().trim());
            if (k == -1) { System.out.println("Not a legal move."); continue; }
            n++;
            if (!f.move(ways[k])) System.out.println("The farmer hits the fence and stays put.");
            if (f.at(r.x, r.y)) break;
            String w = ways[rand.nextInt(ways.length)];
            System.out.println(r.move(w) ? "The rabbit hopped " + w + "!" : "The rabbit just sits there!");
        }
        if (f.at(r.x, r.y)) System.out.println("The farmer caught the rabbit. Total moves: " + n);
        else System.out.println("The rabbit ran off into the woods.");
        System.out.println("Thanks for playing.");
    }
}
