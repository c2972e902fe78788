import java.util.Scanner;

public class Compress {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Enter the string to compress:");
        String str = sc.nextLine();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < str.length(); i++) {
            int count = 1;
            while (i + 1 < str.length() && str.charAt(i) == str.charAt(i + 1)) {
                count++; i++;
            }
            sb.append(str.charAt(i)).append(count);
        }
        System.out.println("Original   : " + str + " (" + str.length() + " chars)");
        System.out.println("Compressed : " + sb + " (" + sb.length() + " chars)");
        if (sb.length() < str.length())
            System.out.println("The compressed version is shorter!");
        else if (sb.length() == str.length())
            System.out.println("The compressed version is the same size.");
        else
            System.out.println("The compressed version is actually longer.");
    }
}
