import java.util.Scanner;

public class Triangle {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Enter the 3 sides of the triangle:");
        int s1 = in.nextInt();
        int s2 = in.nextInt();
        int s3 = in.nextInt();
        if (s1 + s2 > s3 && s2 + s3 > s1 && s1 + s3 > s2) {
            if (s1 == s2 && s1 == s3) {
                System.out.println("This is an equilateral triangle.");
            } else {
                if (s1 != s2 && s2 != s3 && s1 != s3) {
                    System.out.println("This is a scalene triangle.");
                } else {
                    System.out.println("This is an isosceles triangle.");
                }
            }
        } else {
            System.out.println("That triangle is impossible.");
        }
    }
}
