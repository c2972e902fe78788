import java.util.Scanner;

public class Frogs {
    static char[] board = "FF_TT".toCharArray();

    static boolean canMove(int i) {
        if (i < 0 || i > 4 || board[i] == '_') return false;
        int gap = new String(board).indexOf('_');
        int d = board[i] == 'F' ? 1 : -1;
        return gap == i + d || (gap == i + 2 * d && board[i + d] != board[i]);
    }

    static void show() {
        System.out.println(String.join(" ", new String(board).split("")));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int moves = 0;
        show();
        while (canMove(0) || canMove(1) || canMove(2) || canMove(3) || canMove(4)) {
            System.out.print("Square to move: ");
            int i = in.nextInt() - 1;
            if (!canMove(i)) {
                System.out.println("Illegal move.");
                continue;
            }
            board[new String(board).indexOf('_')] = board[i];
            board[i] = '_';
            moves++;
            show();
        }
        System.out.println(new String(board).equals("TT_FF") ? "You win!" : "You are stuck.");
        System.out.println("Moves: " + moves);
    }
}
