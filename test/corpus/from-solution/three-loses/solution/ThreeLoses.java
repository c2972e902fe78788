import java.util.Random;
import java.util.Scanner;

public class ThreeLoses {
    static final int[][] LINES = {{1,2,3},{4,5,6},{7,8,9},{1,4,7},{2,5,8},{3,6,9},{1,5,9},{3,5,7}};
    static boolean[] used = new boolean[10];

    static void show() {
        for (int i = 1; i <= 9; i++) System.out.print((used[i] ? "X" : "" + i) + (i % 3 == 0 ? "\n" : " "));
    }

    static boolean hasLine() {
        for (int[] l : LINES) if (used[l[0]] && used[l[1]] && used[l[2]]) return true;
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int marks = 0;
        while (!hasLine()) {
            int square;
            if (marks % 2 == 0) {
                show();
                while (true) {
                    System.out.print("Your square: ");
                    square = in.nextInt();
                    if (square < 1 || square > 9) System.out.println("No such square.");
                    else if (used[square]) System.out.println("That square is taken.");
                    else break;
                }
            } else {
                do square = random.nextInt(9) + 1; while (used[square]);
                System.out.println("Computer takes " + square);
            }
            used[square] = true;
            marks++;
        }
        show();
        System.out.println(marks % 2 == 1 ? "You made a line. You lose." : "The computer made a line. You win!");
        System.out.println("Marks on the board: " + marks);
    }
}
