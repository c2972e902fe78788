import java.util.*;

class Matrix {
    int r, c;
    int[][] d;
    Matrix(int r, int c) { this.r = r; this.c = c; d = new int[r][c]; }
    void load(Scanner scan) {
        System.out.println("Type the " + (r * c) + " values, pressing enter after each");
        for (int i = 0; i < r; i++) for (int j = 0; j < c; j++) d[i][j] = scan.nextInt();
    }
    void print() {
        for (int i = 0; i < r; i++) System.out.println(Arrays.toString(d[i]));
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("Height of A: ");
        int h = scan.nextInt();
        System.out.print("Width of A: ");
        int w = scan.nextInt();
        Matrix a = new Matrix(h, w);
        a.load(scan);
        System.out.println("Here is your matrix:");
        a.print();
        System.out.print("Menu: 1-Transpose, 2-Multiply: ");
        switch (scan.nextInt()) {
            case 1:
                Matrix t = new Matrix(w, h);
                for (int i = 0; i < w; i++) for (int j = 0; j < h; j++) t.d[i][j] = a.d[j][i];
                System.out.println("Here is the transpose:");
                t.print();
                break;
            case 2:
                System.out.print("Height of B: ");
                int h2 = scan.nextInt();
                System.out.print("Width of B: ");
                int w2 = scan.nextInt();
                if (h2 != w) {
                    System.out.println("Multiplication Not Possible");
                    break;
                }
                Matrix b = new Matrix(h2, w2);
                b.load(scan);
                Matrix p = new Matrix(h, w2);
                for (int i = 0; i < h; i++) for (int j = 0; j < w2; j++)
                    for (int k = 0; k < w; k++) p.d[i][j] += a.d[i][k] * b.d[k][j];
                System.out.println("Here is the product:");
                p.print();
                break;
            default:
                System.out.println("Not a valid menu item");
        }
        scan.close();
    }
}
