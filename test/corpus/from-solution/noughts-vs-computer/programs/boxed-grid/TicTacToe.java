import java.util.*;
public class TicTacToe {
    static char[][] g = {{'1', '2', '3'}, {'4', '5', '6'}, {'7', '8', '9'}};
    static void print() {
        System.out.println("+---+---+---+");
        for (char[] r : g) System.out.println("| " + r[0] + " | " + r[1] + " | " + r[2] + " |\n+---+---+---+");
    }
    static boolean check(char c) {
        for (int i = 0; i < 3; i++) {
            if (g[i][0] == c && g[i][1] == c && g[i][2] == c) return true;
            if (g[0][i] == c && g[1][i] == c && g[2][i] == c) return true;
        }
        return g[1][1] == c && (g[0][0] == c && g[2][2] == c || g[0][2] == c && g[2][0] == c);
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rnd = new Random();
        System.out.println("Lets play Tic Tac Toe! You are X and I am O.");
        for (int turn = 1; turn <= 5 && !check('O'); turn++) {
            print();
            while (true) {
                System.out.println("Where do you want to go?");
                int p = sc.nextInt() - 1;
                if (p < 0 || p > 8) System.out.println("Thats not on the board.");
                else if (!Character.isDigit(g[p / 3][p % 3])) System.out.println("That spot is allready taken.");
                else { g[p / 3][p % 3] = 'X'; break; }
            }
            if (check('X') || turn == 5) break;
            int r, c;
            do { r = rnd.nextInt(3); c = rnd.nextInt(3); } while (!Character.isDigit(g[r][c]));
            System.out.println("I will take square " + g[r][c]);
            g[r][c] = 'O';
        }
        print();
        System.out.println(check('X') ? "You beat me, congrats!" : check('O') ? "I won! Better luck next time." : "Cats game!");
    }
}
