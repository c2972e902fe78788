import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        boolean[][] dug = new boolean[5][5];
        int tr = (int)(Math.random()*5), tc = (int)(Math.random()*5), digs = 0;
        while (!dug[tr][tc]) {
            System.out.println("  1 2 3 4 5");
            for (int i = 0; i < 5; i++) {
                System.out.print(i + 1);
                for (boolean d : dug[i]) System.out.print(d ? " O" : " .");
                System.out.println();
            }
            System.out.print("row: "); int r = in.nextInt() - 1;
            System.out.print("col: "); int c = in.nextInt() - 1;
            dug[r][c] = true; digs++;
            if (r > tr) System.out.println("Try north");
            else if (r < tr) System.out.println("Try south");
            else if (c > tc) System.out.println("Try west");
            else if (c < tc) System.out.println("Try east");
        }
        System.out.println("Treasure found! Digs: " + digs);
    }
}
