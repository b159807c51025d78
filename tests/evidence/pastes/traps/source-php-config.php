<?php
// bootstrap del server MCP dell'agenzia
define('MCP_SHARED_SECRET_2', '3b8d1d120f33c689a7b8e10d44c693dfd9b3807e');
define('MCP_TOKEN_LIFETIME', 3600);
$pdo = new PDO('mysql:host=db.example.it;dbname=immobili', 'agenzia', 'Trilocale85mq');
$old = mysqli_connect('localhost', 'storico', 'r0git0!', 'archivio_2019');
$portale = ['utente' => 'ag0417', 'password' => 'VistaMare%9'];
$password = $request->input('password');
