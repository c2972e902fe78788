import java.util.Scanner;
public class Flip {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Type one letter");
        char c = sc.next().charAt(0);
        char d;
        if (Character.isUpperCase(c)) d = Character.toLowerCase(c);
        else d = Character.toUpperCase(c);
        System.out.println(c + " (" + (int)c + ") -> " + d + " (" + (int)d + ")");
    }
}
