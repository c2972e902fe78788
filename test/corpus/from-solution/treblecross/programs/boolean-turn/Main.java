import java.util.*;

public class Main {
    static boolean[] used = new boolean[10];

    static String row() {
        String s = "";
        for (int i = 1; i <= 9; i++) s += used[i] ? "X" : "-";
        return s;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Take turns placing an X. Three in a row wins!");
        boolean first = true;
        int marks = 0;
        while (!row().contains("XXX")) {
            System.out.println("Board: " + row());
            System.out.println((first ? "Player 1" : "Player 2") + " please pick a number");
            int x = sc.nextInt();
            if (x >= 1 && x <= 9 && !used[x]) {
                used[x] = true;
                marks++;
                first = !first;
            } else {
                System.out.println("Error: not a free square");
            }
        }
        System.out.println("Final board: " + row());
        System.out.println("Game over, " + (first ? "Player 2" : "Player 1") + " has won after " + marks + " marks");
    }
}
