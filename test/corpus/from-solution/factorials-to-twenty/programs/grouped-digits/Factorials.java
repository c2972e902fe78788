public class Factorials {
    public static void main(String[] args) {
        System.out.printf("%-5s%28s%n", "N", "N!");
        System.out.println("---------------------------------");
        for (int i = 1; i <= 20; i++) {
            long result = 1;
            for (int j = i; j > 1; j--)
                result *= j;
            System.out.printf("%-5d%,28d%n", i, result);
        }
    }
}
