import java.util.*;
class Hurkle {
    int cell = new Random().nextInt(16), row = cell / 4 + 1, col = cell % 4 + 1;
    String[][] way = {{"Northwest", "North", "Northeast"}, {"West", "", "East"}, {"Southwest", "South", "Southeast"}};
    String hint(int r, int c) { return way[Integer.signum(row - r) + 1][Integer.signum(col - c) + 1]; }
}
public class Game {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in); Hurkle h = new Hurkle();
        System.out.println("Im thinking of a spot on a 4x4 grid.");
        int left = 5;
        while (left > 0) {
            System.out.println("Guesses left: " + left);
            System.out.print("Enter row (1-4): "); int r = in.nextInt();
            System.out.print("Enter column (1-4): "); int c = in.nextInt();
            left--;
            if (h.hint(r, c).isEmpty()) { System.out.println("You win! It took " + (5 - left) + " tries."); return; }
            System.out.println("Hint: head " + h.hint(r, c));
        }
        System.out.println("You lose! Row " + h.row + " column " + h.col + " was the spot.");
    }
}
