import java.util.Scanner;

public class Steps {
    static final int MAX = 10;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Step height: ");
        int h = in.nextInt();
        while (h < 1 || h >= MAX) {
            System.out.println("Thats not in the range.");
            System.out.print("Step height: ");
            h = in.nextInt();
        }

        for (int i = 1; i <= h; i++) {
            String s = "";
            for (int j = 0; j < h - i; j++) s += " ";
            for (int j = 0; j < i; j++) s += "#";
            System.out.println(s);
        }
    }
}
