import java.util.Scanner;
public class Drop {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("width = ");
        int w = sc.nextInt();
        System.out.print("height = ");
        int h = sc.nextInt();
        double x = Math.random() * w - w / 2;
        double y = Math.random() * h - h / 2;
        double d = Math.sqrt(x * x + y * y);
        System.out.printf("Landed at (%.2f, %.2f), distance %.2f\n", x, y, d);
    }
}
