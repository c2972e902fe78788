import java.util.*;
public class Project3 {
    static int[] sq = new int[10];
    static ArrayList<Integer> open() {
        ArrayList<Integer> a = new ArrayList<>();
        for (int i = 0; i < 9; i++) if (sq[i] + sq[i + 1] == 0) a.add(i);
        return a;
    }
    static void printBoard() {
        for (int v : sq) System.out.print(v == 0 ? "[.]" : v == 1 ? "[X]" : "[O]");
        System.out.println();
    }
    public static void main(String[] args) {
        Scanner key = new Scanner(System.in);
        int winner = 0;
        System.out.println("Welcome to Domino Strip");
        printBoard();
        while (winner == 0) {
            System.out.println("-- PLAYERS TURN --");
            System.out.println("Enter the left square of you're domino (1-9)");
            int p = key.nextInt() - 1;
            while (!open().contains(p)) {
                System.out.println("Invalid move!");
                System.out.println("Enter the left square of you're domino (1-9)");
                p = key.nextInt() - 1;
            }
            sq[p] = 1; sq[p + 1] = 1;
            printBoard();
            if (open().isEmpty()) winner = 1;
            else {
                System.out.println("-- COMPUTERS TURN --");
                int c = open().get((int) (Math.random() * open().size()));
                System.out.println("Computer covers " + (c + 1) + " and " + (c + 2));
                sq[c] = 2; sq[c + 1] = 2;
                printBoard();
                if (open().isEmpty()) winner = 2;
            }
        }
        System.out.println("GAME OVER");
        System.out.println(winner == 1 ? "The winner is: Player" : "The winner is: Computer");
    }
}
