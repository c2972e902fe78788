import java.util.Scanner;
public class Lab9 {
    static boolean[][] gone = new boolean[4][5];
    static void chomp(int a, int b) {
        for (int i = a; i <= 3; i++) for (int j = b; j <= 4; j++) gone[i][j] = true;
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int count = 0;
        while (!gone[1][1]) {
            System.out.println("Heres the choclate:");
            for (int i = 1; i <= 3; i++) {
                for (int j = 1; j <= 4; j++) System.out.print(gone[i][j] ? " ." : i * j == 1 ? " P" : " #");
                System.out.println();
            }
            int a, b;
            do {
                System.out.println("What row?"); a = sc.nextInt();
                System.out.println("What colum?"); b = sc.nextInt();
                if (gone[a][b]) System.out.println("Thats allready eaten!!");
            } while (gone[a][b]);
            count++;
            chomp(a, b);
            if (gone[1][1]) System.out.println("Posioned! Computer wins.");
            else if (gone[1][2] && gone[2][1]) {
                System.out.println("Computer has to eat row 1 colum 1. You win.");
                break;
            } else {
                do { a = (int) (Math.random() * 3) + 1; b = (int) (Math.random() * 4) + 1; } while (gone[a][b] || a * b == 1);
                System.out.println("Computer eats row " + a + " colum " + b);
                chomp(a, b);
            }
        }
        System.out.println("Number of bites you made: " + count);
    }
}
