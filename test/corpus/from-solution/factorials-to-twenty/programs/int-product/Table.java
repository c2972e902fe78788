public class Table {
    public static void main(String[] args) {
        int factorial = 1;
        System.out.println("n   factorial");
        for (int n = 1; n <= 20; n++) {
            factorial = factorial * n;
            System.out.println(n + "   " + factorial);
        }
    }
}
