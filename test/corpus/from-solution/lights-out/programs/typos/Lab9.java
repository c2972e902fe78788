import java.util.*;

public class Lab9 {
    static int[][] t = new int[5][5];

    static void change(int a, int b) {
        t[a][b]++; t[a + 1][b]++; t[a - 1][b]++; t[a][b + 1]++; t[a][b - 1]++;
    }

    static int output() {
        int k = 0;
        for (int i = 1; i < 4; i++) {
            for (int j = 1; j < 4; j++) {
                if (t[i][j] % 2 == 1) { System.out.print("O "); k++; }
                else System.out.print(". ");
            }
            System.out.println();
        }
        return k;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random g = new Random();
        for (int i = 0; i < 3; i++) change(g.nextInt(3) + 1, g.nextInt(3) + 1);
        int k = output(), moves = 0;
        while (k != 0 && moves != 10) {
            System.out.println("Enter the row and colum");
            int a = s.nextInt(), b = s.nextInt();
            while (a < 1 || a > 3 || b < 1 || b > 3) {
                System.out.println("Thats not vaild, enter the row and colum agian");
                a = s.nextInt();
                b = s.nextInt();
            }
            change(a, b);
            moves++;
            k = output();
            System.out.println("Lights remaning " + k);
        }
        if (k == 0) System.out.println("You won\nMoves: " + moves);
        else System.out.println("You loose");
    }
}
