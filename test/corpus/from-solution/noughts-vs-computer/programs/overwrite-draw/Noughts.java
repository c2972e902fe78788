import java.util.*;
public class Noughts {
    static char[] b = " 123456789".toCharArray();
    static void show() {
        for (int i = 1; i < 10; i += 3) System.out.println(b[i] + " | " + b[i + 1] + " | " + b[i + 2]);
    }
    static boolean line() {
        int[][] all = {{1,2,3}, {4,5,6}, {7,8,9}, {1,4,7}, {2,5,8}, {3,6,9}, {1,5,9}, {3,5,7}};
        for (int[] l : all) if (b[l[0]] == b[l[1]] && b[l[1]] == b[l[2]]) return true;
        return false;
    }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("Noughts and crosses");
        String result = "It is a draw.";
        for (int turn = 1; ; turn++) {
            show();
            System.out.print("Your move (1-9): ");
            int m = s.nextInt();
            while (m < 1 || m > 9 || b[m] == 'X') {
                System.out.print("You cannot play there.\nYour move (1-9): ");
                m = s.nextInt();
            }
            b[m] = 'X';
            if (turn == 5) break;
            if (line()) { result = "You win!"; break; }
            while (b[m] == 'X' || b[m] == 'O') m = (int) (Math.random() * 9) + 1;
            b[m] = 'O';
            System.out.println("Computer picks " + m + ".");
            if (line()) { result = "The computer wins."; break; }
        }
        show();
        System.out.println(result);
    }
}
